"""The review of a hand, as a panel that any app can hold."""
