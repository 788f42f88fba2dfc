resources = gnome.compile_resources(
  'resources',
  'knights-tour.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'kt',
  extra_args: ['--manual-register'],
)
