// Sorts lessons into the library's pages.

// Lessons for any age come first, as they are mostly the teacher's own.
const GRADES = [null, "PK", "K", "1", "2", "3"];

export const onShelf = (lessons, shelf) => lessons.filter((lesson) => (shelf === "own" ? lesson.own : lesson.shelf === shelf));

/** Each page is {grade, lessons}, of one grade. The teacher's own shelf is not split by grade. */
export function pagesOf(lessons, shelf, most) {
  const ordered = onShelf(lessons, shelf).sort((one, other) => other.own - one.own);
  return GRADES.flatMap((grade) => {
    const ofGrade = ordered.filter((lesson) => (shelf === "own" ? null : lesson.grade) === grade);
    return evenly(ofGrade, most).map((some) => ({ grade, lessons: some }));
  });
}

// Nine lessons make pages of five and four, not a full page and a lonely card.
function evenly(lessons, most) {
  const count = Math.ceil(lessons.length / most);
  const edge = (page) => Math.ceil((page * lessons.length) / count);
  return Array.from({ length: count }, (_, page) => lessons.slice(edge(page), edge(page + 1)));
}
