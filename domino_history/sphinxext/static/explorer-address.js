// The explorer and "same deal" keep their choices in the fragment of the address, so that any view has a link.
"use strict";

const dominoAddress = {
  read: () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : ""),

  /** A fragment with these values; those that are false are left out. */
  fragment(values) {
    const pairs = Object.entries(values).filter(([, value]) => value);
    return `#${pairs.map(([key, value]) => `${key}=${encodeURIComponent(value).replaceAll("%2C", ",")}`).join("&")}`;
  },

  /** Change these values and keep the others, without adding to the history. */
  write(values) {
    history.replaceState(null, "", this.fragment({ ...Object.fromEntries(this.read()), ...values }));
  },

  /** Call `show` now and whenever a link names `key`, and bring the element into view if the link begins with it. */
  follow(key, element, show) {
    const scroll = () => location.hash.startsWith(`#${key}=`) && element.scrollIntoView({ behavior: "instant" });
    show(this.read());
    addEventListener("load", scroll);
    addEventListener("hashchange", () => {
      if (this.read().has(key)) show(this.read());
      scroll();
    });
  },

  inSite: (path) => (document.documentElement.dataset.content_root ?? "") + path,
};
