resources = gnome.compile_resources(
  'resources',
  'knights-tour.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'kt',
  extra_args: ['--manual-register'],
)

# What goes into exported web pages, which the command line writes too.
web_resources = declare_dependency(
  link_with: static_library(
    'web-resources',
    gnome.compile_resources('web-resources', 'web.gresource.xml', c_name: 'kt_web'),
    dependencies: gio,
  ),
)
