# Every text that the archive cites. What we do not know is left out, never guessed.
# `first` is the date of the first edition, and `seen` that of the edition we read.

- id: avantcoureur-1762
  short: L'Avantcoureur
  kind: article
  within: L'Avantcoureur
  issue: 9
  first: 1762-03-01
  via: lalanne-2025
  rights: The French is out of copyright by its age; the English rendering is presumed in copyright
  copy: >-
    An extract on Lalanne's page, in English by an unknown translator. The extract leaves out the rules, which we
    have only as Lalanne restates them. We have not seen the French.
  summary: >-
    A weekly journal announces a new parlour game, named after the Carnival that has just ended. It is played with
    21 cards, one for each throw of two dice, or with slips of ivory, which the turners of one street sell by the
    box. It is the earliest description of the game known to this archive.

- id: mercure-1770
  short: Manoury
  kind: article
  author: Manoury
  within: Mercure de France
  first: 1770-08
  via: lalanne-2025
  rights: The French is out of copyright by its age; the English rendering is presumed in copyright
  copy: An extract on Lalanne's page, in English by an unknown translator. We have not seen the French.
  summary: >-
    A café keeper, answering a question about where Polish draughts came from, remarks that the inventor of Domino
    would probably be as hard to find, though nearly all the cafés of Paris have had the game for only five or six
    years. He thinks it rather dull. The extract has no rule and no description of the pieces.

- id: trevoux-1771
  short: Trévoux
  kind: entry
  title: Domino
  within: Dictionnaire universel Français et Latin (Dictionnaire de Trévoux)
  first: 1771
  via: lalanne-2025
  rights: The French is out of copyright by its age; the English rendering is presumed in copyright
  copy: >-
    An extract on Lalanne's page, in English by an unknown translator. Its heading is missing from our copy, so we
    identify it from his notes and his list of references. We have not seen the French.
  summary: >-
    Two sentences of a dictionary define Domino as a fairly well-known game, whose dice bear from one to nine points
    on one face. They mention no blank, no size of set and no rule.

- id: fournier-1780
  short: Fournier's booklet
  kind: book
  title: Règles et Principes sur le jeu de Domino
  publisher: Fournier
  first: 1780
  via: lalanne-2025
  rights: The French is out of copyright by its age; the English rendering is presumed in copyright
  copy: >-
    The opening notice and the description of the set, on Lalanne's page, in English by an unknown translator. The
    heading is missing from our copy, so we identify it from his notes and his list of references. We have seen
    neither the rules of play nor the French.
  summary: >-
    A rule book written to settle disputes in the cafés. It fixes the set at 28 pieces and 168 pips, blanks included,
    and prefers bone or ivory backed with blackened wood. Lalanne reports that it has no drawing, and that it
    describes a game for partners called Piquet voleur.

- id: strutt-1801
  short: Strutt
  kind: book
  author: Strutt, Joseph
  editor: Hone, William
  title: The Sports and Pastimes of the People of England
  first: 1801
  seen: 1845
  edition: Hone's edition, 1845 printing
  pages: 322–323
  publisher: Thomas Tegg
  city: London
  rights: Public domain in the United States
  gutenberg: 48983
  copy: Project Gutenberg's transcription of section XVIII. We have seen neither the printed pages nor the first edition.
  summary: >-
    One scornful paragraph on a recent arrival from France. It describes the 28 pieces and a game without drawing
    for two or four, won by going out or, at a block, by holding fewest pips.

- id: st-sernin-1820
  short: St. Sernin
  kind: book
  author: St. Sernin, Mlle
  translator: Combe, William
  title: Healthful Sports for Young Ladies
  first: 1820
  seen: an undated English translation
  edition: English translation, undated
  publisher: R. Ackermann
  city: London
  rights: Public domain in the United States
  gutenberg: 57057
  copy: >-
    Project Gutenberg's transcription, which has no page numbers and is our authority for the translator's name.
    The date is that of her Les Jeux des jeunes demoiselles (Paris, Nepveu), from a catalogue record derived from the
    Bibliothèque nationale de France. We have seen neither the French passage nor the printed pages.
  summary: >-
    A book of games for girls, told as a story. The holder of the highest double begins. Three or four players pass
    when stuck, which the translation calls sulking; two take small hands and draw, which it calls fishing. The winner
    counts the loser's pips towards 100, on a notched card.

- id: every-boys-book-1869
  short: Every Boy's Book
  kind: book
  editor: Routledge, Edmund
  title: "Every Boy's Book: A Complete Encyclopaedia of Sports and Amusements"
  seen: 1869
  pages: 685–688
  publisher: George Routledge and Sons
  city: London and New York
  rights: Public domain in the United States
  gutenberg: 42172
  copy: >-
    Project Gutenberg's transcription of the article “Dominoes”. We have not seen the printed pages, and do not know
    whether an earlier edition has the article.
  summary: >-
    The first of our sources to describe a family of games: the ordinary game in two modes and with several
    variations, All Fives, Matadore, All Threes, Tidley-Wink, the Fortress and Whist Dominoes. It also mentions larger
    sets, and a way of scoring a block that was already out of use.

- id: enquire-within-1894
  short: Enquire Within
  kind: book
  title: Enquire Within Upon Everything
  seen: 1894
  edition: 89th edition
  publisher: Houlston and Sons
  city: London
  rights: Public domain in the United States
  gutenberg: 10766
  copy: >-
    Project Gutenberg's transcription of paragraphs 137 and 138. We have seen neither the printed pages nor any of
    the earlier editions, in which the passage may be much older.
  summary: >-
    A household manual names all 28 pieces and gives a game for two, or for four in pairs, with seven pieces each and
    no drawing. Two players may instead take three or five and draw. It counts no points.

- id: britannica-1911
  short: Britannica
  kind: entry
  title: Dominoes
  within: Encyclopaedia Britannica
  seen: 1911
  edition: 11th edition (1910–11)
  volume: 8
  pages: 404–405
  rights: Public domain in the United States
  gutenberg: 32758
  copy: >-
    Project Gutenberg's transcription, which names no publisher. The edition came out in 1910 and 1911, and we cite
    it by the later year. We have not seen the printed pages.
  summary: >-
    An unsigned article that thinks the game Italian and of the eighteenth century, and calls Draw its usual form. It
    gives Block, Draw, Muggins, All Threes, Threes-and-Fives, Domino-Whist and Matador, and names three games more.

- id: foster-1914
  short: Foster
  kind: book
  author: Foster, R. F.
  title: "Foster's Complete Hoyle: An Encyclopedia of Games"
  first: copyright 1897
  seen: 1914
  revised: yes
  edition: revised to October 1914
  pages: 605–611
  publisher: Frederick A. Stokes Company
  city: New York
  rights: Public domain in the United States
  gutenberg: 53881
  copy: >-
    Project Gutenberg's transcription of the article “Dominoes”, with its three illustrations. The book bears
    copyrights of 1897, 1909 and 1914. We have seen neither the earlier editions nor the printed pages.
  summary: >-
    An American manual that gives Block, Draw, Matadore, Sebastopol, Bergen, Domino Pool, Muggins and All Threes. It
    follows one hand of Block move by move to three different endings, with advice and a few misprints.

- id: lalanne-2025
  short: Lalanne
  kind: webpage
  author: Lalanne, Philippe
  within: Le Salon des jeux - Académie des jeux oubliés
  first: 2025-06-24
  rights: In copyright
  copy: >-
    An English rendering by an unknown translator, without the page's title or address. The headings of its last three
    parts are missing. We number the parts 1 (L'Avantcoureur), 2 (the Mercure), 3 (Trévoux), 4 (Fournier) and
    5 (the rules of 1762).
  summary: >-
    A historian of games quotes and annotates four French texts of 1762 to 1780, and restates the rules of 1762 under
    twelve heads. He holds that Domino appeared in Paris at the Carnival of 1762 and was named after its costume, and
    suspects a commercial launch. All that we know of those four texts comes through him.

- id: encyclopedia
  short: Encyclopedia article
  kind: entry
  title: Dominoes
  rights: Presumed in copyright
  copy: >-
    The four paragraphs of an unsigned article from a modern general encyclopedia. The work's name, its publisher and
    its date are not known.
  summary: >-
    A short account of today's set of 28 and of Draw Dominoes, which it calls the commonest game: the deal, the lead,
    drawing from the boneyard and scoring to 100. It thinks that dominoes came from China.
