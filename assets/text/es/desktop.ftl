desktop_no-dialog = Este equipo no tiene una ventana para elegir archivos. Arrastra el archivo hasta el juego, o instala zenity.
desktop_disabled = No disponible ahora
desktop_no-adapter = no hay ningún adaptador gráfico que pueda usar. Actualiza el controlador gráfico de este equipo.
