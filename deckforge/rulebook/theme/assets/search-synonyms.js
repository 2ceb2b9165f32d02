// What players say, where a rulebook may say something else. It holds for any card game.
const VOCABULARY = {
  en: {
    // The stemmer does not bring these together. The first of each is the usual form.
    forms: `win won, lose lost, draw drew drawn, deal dealt, pay paid, take took taken, give gave given, hold held,
      choose chose chosen, steal stole stolen, buy bought, sell sold, spend spent, keep kept, lead led, begin began begun,
      hide hid hidden, show shown, throw threw thrown, make made, go goes went gone, run ran, tie ties tied tying, die dies died dying dead death,
      lie lies lied lying, high higher highest, low lower lowest, large larger largest, small smaller smallest`,
    alike: `win, winner, victory, goal, objective, aim | lose, loser, defeat, eliminated, knocked out
      | end, finish, game over, win | start, begin, go first, opening
      | set up, setup, prepare, preparation, get ready | component, contents, piece, equipment, material, what you need
      | empty, run out, exhausted, depleted, used up, no more, none left | deck, draw pile, stock, library
      | tie, equal, level, tiebreak, tiebreaker, stalemate | score, point | draw, pick up | discard, throw away
      | swap, exchange, trade, replace, mulligan, redraw | skip, pass, miss | leave, quit, drop out, resign, concede
      | need, require, requirement, prerequisite | cost, price, pay | attack, fight, combat, battle
      | damage, wound, hurt | die, kill, destroy | heal, cure, restore | life, health, hit points
      | cancel, negate, prevent, block, stop | opponent, enemy, rival | choose, pick, select
      | reveal, show, face up | secret, hidden, face down | limit, maximum, max, at most, no more than | minimum, at least
      | solo, solitaire, alone, one player, single player | variant, variation, mode, ways to play
      | extra, another, additional | order, sequence, timing | token, marker, counter | ability, effect, power
      | talk, speak, discuss, negotiate | player, people | credits, author, designer, copyright, licence, license`,
  },
  de: {
    forms: `gewinnen gewinnt gewinnst gewonnen, verlieren verliert verlierst verloren, ziehen zieht ziehst gezogen,
      nehmen nimm nimmt nimmst genommen, geben gib gibt gibst, sterben stirbt gestorben, werfen wirf wirft geworfen,
      spielen spielt spielst gespielt, zahlen zahlt zahlst bezahlen bezahlt, mischen mischt gemischt, enden endet,
      angreifen angreift angriff angriffe angegriffen, stehlen stiehl stiehlt gestohlen, halten hält hältst`,
    alike: `gewinnen, Sieg, Sieger, Gewinner, Ziel, Spielziel | verlieren, Niederlage | Ende, Spielende, gewinnen
      | Anfang, Beginn, beginnen, anfangen, Startspieler | Vorbereitung, Aufbau, Spielaufbau | Material, Inhalt
      | leer, aufgebraucht | Stapel, Deck, Nachziehstapel | Gleichstand, unentschieden, Patt | abwerfen, ablegen
      | tauschen, wechseln | Kosten, Preis, zahlen | angreifen, Kampf | Schaden, Wunde | sterben, töten, zerstören
      | Gegner, Feind | Limit, höchstens, maximal | Fähigkeit, Effekt | Reihenfolge, zuerst`,
  },
}[LANGUAGE] ?? { forms: "", alike: "" };

const USUAL_FORM = new Map(
  VOCABULARY.forms.split(",").flatMap((line) => line.trim().split(" ").map((form, _, [usual]) => [form, usual])),
);
const SYNONYMS = VOCABULARY.alike.split("|").map((line) => line.split(",").map((phrase) => phrase.trim()));
