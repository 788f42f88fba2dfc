// Plays what src/render/web recorded; recording.h there describes the data. Every picture and every
// sentence comes ready-made, so all that happens here is that pieces of markup are swapped.
'use strict';

const LONGEST_HOP = 200; // In milliseconds.
const KEYS = { ' ': 'play', ArrowLeft: 'back', ArrowRight: 'forward', Home: 'first', End: 'last' };
const EMPTY = { depth: 0 };
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

// A slot's content is a linked stack, so that frames share what they have in common.
function readFrames(data) {
  let stacks = [];

  return data.frames.map(([step, ...changes]) => {
    stacks = stacks.slice();
    for (const [slot, kept, ...pieces] of changes) {
      let top = stacks[slot] || EMPTY;

      while (top.depth > kept) top = top.below;
      for (const piece of pieces)
        top = { below: top, depth: top.depth + 1, markup: data.pieces[piece] };
      stacks[slot] = top;
    }
    return { step, stacks };
  });
}

// The element has one child node for each piece of the stack `shown`.
function replaceStack(element, shown, wanted) {
  const added = [];

  while (shown !== wanted) {
    if (shown.depth >= wanted.depth) {
      element.lastChild.remove();
      shown = shown.below;
    } else {
      added.push(wanted.markup);
      wanted = wanted.below;
    }
  }
  if (added.length > 0) element.insertAdjacentHTML('beforeend', added.reverse().join(''));
}

class Player {
  constructor(section) {
    const data = JSON.parse(section.querySelector('script').textContent);

    this.section = section;
    this.frames = readFrames(data);
    this.last = this.frames.length - 1;
    this.slots = section.querySelectorAll('[data-slot]');
    this.stacks = [];
    this.timer = null;
    this.slider = this.find('input');
    this.slider.max = this.last;
    for (const slot of this.slots) slot.textContent = '';

    this.actions = {
      first: () => this.seek(0),
      back: () => this.seek(this.index - 1),
      play: () => (this.timer ? this.pause() : this.play()),
      forward: () => this.seek(this.index + 1),
      last: () => this.seek(this.last),
    };
    for (const [name, action] of Object.entries(this.actions))
      this.find(`button.${name}`).addEventListener('click', action);
    this.slider.addEventListener('input', () => this.seek(this.slider.valueAsNumber));
    this.opening = this.frames.findIndex((frame) => frame.step === data.opening);
    this.seek(this.opening);
  }

  find(selector) {
    return this.section.querySelector(selector);
  }

  get interval() {
    return 1000 / this.find('select').value;
  }

  knights() {
    return Array.from(this.section.querySelectorAll('.board'), (board) =>
      board.querySelector('.knight'));
  }

  show(index) {
    const frame = this.frames[index];
    const isOneStep = this.frame && Math.abs(frame.step - this.frame.step) === 1;
    const before = this.knights();

    for (const slot of this.slots) {
      const number = slot.dataset.slot;

      replaceStack(slot, this.stacks[number] || EMPTY, frame.stacks[number] || EMPTY);
    }
    this.stacks = frame.stacks;
    this.frame = frame;
    this.index = index;
    if (isOneStep && !prefersStillness.matches) this.hop(before);
    this.showControls();
  }

  hop(before) {
    const duration = Math.min(LONGEST_HOP, this.timer ? 0.75 * this.interval : Infinity);

    this.knights().forEach((knight, lane) => {
      if (knight && before[lane])
        knight.animate({ transform: [before[lane].style.transform, knight.style.transform] },
          { duration, easing: 'ease-in-out' });
    });
  }

  showControls() {
    const button = this.find('button.play');
    const isAtEnd = this.index === this.last;
    const resting = isAtEnd ? 'replay' : 'play';
    const face = this.timer ? 'pause' : resting;

    button.title = button.dataset[face];
    button.setAttribute('aria-label', button.title);
    for (const icon of button.children) icon.hidden = icon.dataset.icon !== face;
    // Unlike a disabled button, one that only says so keeps the focus.
    for (const name of ['first', 'back'])
      this.find(`button.${name}`).setAttribute('aria-disabled', this.index === 0);
    for (const name of ['forward', 'last'])
      this.find(`button.${name}`).setAttribute('aria-disabled', isAtEnd);
    this.slider.value = this.index;
    this.slider.setAttribute('aria-valuetext', this.find('.position').textContent);
  }

  // A screen reader could not keep up with playing.
  setSpeech(politeness) {
    for (const region of this.section.querySelectorAll('[aria-live]'))
      region.setAttribute('aria-live', politeness);
  }

  seek(index) {
    this.stop();
    this.show(Math.max(0, Math.min(index, this.last)));
  }

  play() {
    const advance = () => {
      if (this.index + 1 === this.last) {
        this.seek(this.last);
      } else {
        this.timer = setTimeout(advance, this.interval);
        this.show(this.index + 1);
      }
    };

    this.setSpeech('off');
    this.timer = setTimeout(advance, this.interval);
    this.show(this.index === this.last ? 0 : this.index);
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = null;
    this.setSpeech('polite');
  }

  pause() {
    this.stop();
    this.showControls();
  }
}

const sections = Array.from(document.querySelectorAll('section'));
const stepList = document.querySelector('nav details');
const players = new Map();
let current = null;

// A step's note is about the scene as it was saved.
function restore(section) {
  const player = players.get(section);

  if (player) player.seek(player.opening);
  for (const answer of section.querySelectorAll('details')) answer.open = false;
}

// The address says which step of a lesson is on show, so that links and the Back button work.
function followAddress() {
  const wanted = sections.find((section) => `#${section.id}` === location.hash) || sections[0];

  if (current && current !== wanted) restore(current);
  current = wanted;
  for (const section of sections) section.hidden = section !== current;
  if (current.querySelector('script') && !players.has(current))
    players.set(current, new Player(current));
  if (!stepList) return;

  stepList.querySelectorAll('a').forEach((link, index) =>
    link.setAttribute('aria-current', sections[index] === current ? 'step' : 'false'));
  document.querySelector('nav .previous').setAttribute('aria-disabled', !neighbour(-1));
  document.querySelector('nav .next').setAttribute('aria-disabled', !neighbour(1));
}

function neighbour(offset) {
  return sections[sections.indexOf(current) + offset];
}

function turn(offset) {
  if (!neighbour(offset)) return;
  location.hash = neighbour(offset).id;
  // The event comes later, perhaps after the clicker's next press.
  followAddress();
}

function actionOfKey({ key, target }) {
  if (stepList && key === 'PageUp') return () => turn(-1);
  if (stepList && key === 'PageDown') return () => turn(1);
  if (stepList && key === 'Escape') return () => (stepList.open = false);
  if (target.matches('select') || (key === ' ' && target.matches('button, summary'))) return null;
  return players.has(current) ? players.get(current).actions[KEYS[key]] : null;
}

document.addEventListener('keydown', (event) => {
  const action = event.altKey || event.ctrlKey || event.metaKey ? null : actionOfKey(event);

  if (action) {
    event.preventDefault();
    action();
  }
});

if (stepList) {
  document.querySelector('nav .previous').addEventListener('click', () => turn(-1));
  document.querySelector('nav .next').addEventListener('click', () => turn(1));
  document.addEventListener('click', (event) => {
    if (!event.target.closest('nav summary')) stepList.open = false;
    // Choosing the step that is on show leaves the address as it is.
    if (event.target.closest('nav a')) restore(current);
  });
  addEventListener('hashchange', () => {
    followAddress();
    // A screen reader then begins with the step's title and note.
    current.querySelector('.introduction').focus();
    scrollTo(0, 0);
  });
}
document.documentElement.classList.add('scripted');
if (sections.length > 0) followAddress();
