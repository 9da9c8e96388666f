### Spanish, model-translated. See en.ftl.

board = Tablero
cell-marked = { $cell }, { $mark }
cell-empty = { $cell }, vacía
cell-taken = { $cell } está ocupada.
no-wasm = Para jugar aquí hacen falta WebAssembly y un navegador de 2023 o posterior. Aun así, puedes leer la página.
no-core = Falta un archivo o está dañado, y no se puede jugar. Recarga o vuelve a copiar toda la carpeta.
crash = Lo sentimos, la página se ha detenido por un error. Recárgala para seguir.
