// Shows one rule at a time: the one that is picked, or that the address points into.
(() => {
  const picker = document.getElementById("rule-picker");

  function show() {
    for (const rule of document.querySelectorAll(".domino-history")) rule.hidden = rule.id !== picker.value;
  }

  function follow() {
    const target = document.getElementById(location.hash.slice(1));
    const rule = target?.closest(".domino-history");
    if (rule) picker.value = rule.id;
    show();
    if (rule) target.scrollIntoView();
  }

  picker.addEventListener("change", () => {
    history.replaceState(null, "", `#${picker.value}`);
    show();
  });
  addEventListener("hashchange", follow);
  picker.parentElement.hidden = false;
  follow();
})();
