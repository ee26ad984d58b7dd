package_kind = Brettspiele
package_summary = Drei Brettspiele mit einer Eule, die erklärt, warum ein Zug gut ist
package_keywords = reversi;wendesteine;vier;gewinnt;eisfalle;brettspiel;rätsel;
package_about = Spiele Wendesteine (Reversi), Vier gewinnt und Eisfalle gegen den Computer oder zu zweit. Frag die Eule nach einem Tipp, und sie nennt eine Idee, die ein Kind auf dem Brett nachprüfen kann.
package_more = Zu jedem Spiel gibt es Lektionen, ein Tagesrätsel, einen Rückblick und eine Stufe, die sich anpasst.
