# The build adds a page for each source under `catalogue`, and for each game a page under `games` and a sheet under `printables`.
format: jb-book
root: index
parts:
  - caption: Four eras
    chapters:
      - file: "1762"
      - file: "1770"
      - file: "1780"
      - file: today
  - caption: Before Paris
    chapters:
      - file: china
      - file: origin
  - caption: The game travels
    chapters:
      - file: "1801"
      - file: prisoners
      - file: germany
      - file: "1869"
      - file: "1890"
      - file: "1911"
  - caption: The living games
    chapters:
      - file: block-and-fives
      - file: pairs
      - file: caribbean
      - file: trains
      - file: indonesia
  - caption: Play and compare
    chapters:
      - file: games
      - file: which
      - file: family
      - file: play
      - file: tap
      - file: lab
      - file: replays
      - file: record
      - file: compare
      - file: through-time
      - file: changes
        sections:
          - file: every-game-measured
      - file: timeline
      - file: printables
        sections:
          - file: cards
      - file: offline
  - caption: The evidence
    chapters:
      - file: catalogue
      - file: coverage
      - file: disagreements
      - file: unknowns
      - file: glossary
      - file: bibliography
      - file: reuse
      - file: about
  - caption: Manual
    chapters:
      - file: manual/index
        sections:  # a glob leaves out the pages that earlier globs took
          - glob: manual/command-line
          - glob: manual/python
          - glob: manual/analysis
          - glob: manual/playing
          - glob: manual/laboratory
          - glob: manual/viewer
          - glob: manual/tapping
          - glob: manual/tutorial
          - glob: manual/rule-files
          - glob: manual/records
          - glob: manual/publishing
          - glob: manual/limits
          - glob: manual/performance
          - glob: manual/*
