"""What the tests of the play table share."""

TABLE = "[data-domino-play]"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}

# Bots pause so that people can follow them, and the table waits out a double tap. A test sets the clock's pace.
NO_PAUSES = """
const plain = setTimeout;
window.setTimeout = (f, ms, ...rest) => plain(f, ms < 1000 ? 0 : ms, ...rest);
let now = 0;
window.pace = 1000;
performance.now = () => (now += pace);
"""

# Or else a race would decide which of a table's first replies are the engine's.
NO_PREPARED_DEALS = """{
  const [plain, read] = [fetch, Storage.prototype.getItem];
  Storage.prototype.getItem = function (key) { return key.includes(":position") ? null : read.call(this, key) };
  window.fetch = (url, ...rest) => (`${url}`.includes("/openings/") ? Promise.reject() : plain(url, ...rest));
}"""


def settled(page, table=TABLE):
    """The state is read as it is waited for, because a reply that is on its way may change it the next moment."""
    state = """(table) => {
      const state = document.querySelector(table)?.dataset.state;
      return state !== "loading" && state !== "waiting" && state;
    }"""
    return page.wait_for_function(state, arg=table).json_value()


def play(page, moves=500, table=TABLE):
    for _ in range(moves):
        if settled(page, table) != "your-turn":
            break
        page.locator(f"{table} [data-move]").first.click()
    return settled(page, table)


def from_menu(page, label):
    if page.get_attribute("[data-value=menu]", "aria-expanded") == "false":
        page.click("[data-value=menu]")
    page.locator(TABLE).get_by_role("button", name=label, exact=True).first.click()
