title: Dominoes, 1762 to today
project: domino-history
author: ""
copyright: ""
only_build_toc_files: true

execute:
  execute_notebooks: "off"

latex:
  use_jupyterbook_latex: false

html:
  use_multitoc_numbering: false

parse:
  # Without Jupyter Book's dollarmath, which loads a script from another site, and linkify, which would make links
  # out of users' titles.
  myst_enable_extensions: [colon_fence, deflist]

sphinx:
  config:
    # Jupyter Book's own list, less Thebe, which also loads a script from another site.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx.ext.githubpages
      - sphinx_book_theme
      - sphinx_comments
      - sphinx_copybutton
      - sphinx_design
      - sphinx_external_toc
      - domino_history.sphinxext
    language: en
    source_suffix: {.md: myst-nb}  # left unset, this would be added to the default of every later build in the process
    myst_heading_anchors: 3
    html_copy_source: false
    html_use_index: false
    html_show_copyright: false
    html_context: {default_mode: auto}
    html_theme_options:
      search_bar_text: Search words, rules and sources
      home_page_in_toc: false
      navbar_persistent: []  # or the phone's menu is dead, and search shows twice
      navigation_with_keys: false  # the arrows belong to the replays
      use_download_button: false
      use_fullscreen_button: false
      footer_content_items: []
      toc_title: On this page
