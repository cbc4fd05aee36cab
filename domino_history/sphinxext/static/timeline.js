// Filters the timeline by theme, which the address remembers as ?theme=NAME.
(() => {
  const filter = document.getElementById("timeline-filter");
  const choice = filter.elements.theme;
  const events = [...document.querySelectorAll(".domino-timeline > li")];

  function show() {
    for (const event of events) event.hidden = Boolean(choice.value) && !event.classList.contains(`${choice.value}-event`);
    for (const year of document.querySelectorAll(".domino-timeline")) year.closest("section").hidden = !year.querySelector("li:not([hidden])");
    filter.querySelector("output").value = domino.say("book.timeline.count", { shown: events.filter((event) => !event.hidden).length, all: events.length });
  }

  filter.addEventListener("change", () => {
    history.replaceState(null, "", choice.value ? `?theme=${choice.value}` : location.pathname);
    show();
  });
  choice.value = new URLSearchParams(location.search).get("theme") ?? "";
  filter.hidden = false;
  show();
})();
