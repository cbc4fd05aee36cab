"""Pictures and text made from hands and rulesets. Pure Python, so that the browser draws with it too."""
