import { CARGO_ID, type Cargo } from '../formats/cargo';
import { openLesson } from '../formats/lesson/open';
import { openText } from '../formats/open';
import { start } from './shell/start';

const cargo = JSON.parse(document.getElementById(CARGO_ID)?.textContent ?? '') as Cargo;
if ('lesson' in cargo) {
  const lesson = openLesson(cargo.lesson);
  document.title = lesson.title || document.title;
  void start({ carriedLesson: { lesson, link: cargo.link } });
} else {
  const { trace, list, link } = cargo;
  void start({ carried: { run: openText(list?.text ?? trace, list?.corrections), link } });
}
