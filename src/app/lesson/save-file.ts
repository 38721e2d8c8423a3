import { saveLesson } from '../../formats/lesson/save';
import { LESSON_EXTENSION } from '../../formats/lesson/schema';
import { lessonName } from '../../formats/names';
import type { Lesson } from '../../subjects/lesson/model';
import { save } from '../ui/save';

export function saveLessonFile(lesson: Lesson): void {
  save(
    new Blob([saveLesson(lesson)], { type: 'application/json' }),
    `${lessonName(lesson)}.${LESSON_EXTENSION}`,
  );
}
