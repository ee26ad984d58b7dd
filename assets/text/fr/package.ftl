package_kind = Jeux de plateau
package_summary = Trois jeux de plateau, et une chouette qui explique les bons coups
package_keywords = reversi;pions;puissance;quatre;banquise;pingouin;défi;réflexion;
package_about = Joue à Retourne-pions (Reversi), à Puissance 4 et à Banquise, contre l'ordinateur ou à deux. Demande un indice à la chouette : elle donne une idée qu'un enfant peut vérifier sur le plateau.
package_more = Chaque jeu a ses leçons, son défi du jour, son analyse et un niveau qui s'adapte au joueur.
