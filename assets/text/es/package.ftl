package_kind = Juegos de mesa
package_summary = Tres juegos de mesa, con una lechuza que explica cada buena jugada
package_keywords = reversi;voltea;fichas;cuatro;línea;raya;aislados;retos;mesa;
package_about = Juega a Voltea Fichas (Reversi), Cuatro en Línea y Aislados contra la máquina o contra otra persona. Pídele una pista a la lechuza, y te dará una idea que hasta los más pequeños pueden comprobar en el tablero.
package_more = Cada juego tiene lecciones, un reto diario, un repaso y un nivel que se adapta a quien juega.
