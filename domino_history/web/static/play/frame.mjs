/** Scrolls until the whole of a frame is clear of the page's header. Returns whether the page had to move. */
export function bringIntoView(frame) {
  const { top, bottom } = frame.getBoundingClientRect();
  const header = document.querySelector(".bd-header-article");
  const clear = header && getComputedStyle(header).position === "sticky" ? header.offsetHeight : 0;
  const distance = Math.ceil(Math.max(bottom - innerHeight, Math.min(0, top - clear)));
  if (visualViewport.scale > 1.01 || bottom - top > innerHeight || !distance) return false;
  scrollBy(0, distance);
  return true;
}
