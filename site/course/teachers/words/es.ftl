### Spanish, model-translated. See en.ftl.

## In the game's Settings

language = Idioma

## The field for a set's code, on the contents page

set-code = ¿Te han dado un código en clase?
set-code-open = Abrir
set-code-wrong = Un código son dos números con un guion en medio, como { $example }.

## The teachers' page

teachers-plans = Planes de clase
teachers-plans-summary = Cada sesión dura 40 minutos. Las tres primeras son el curso, a partir de ocho años. Las demás son el laboratorio de informática, a partir de diez, y pueden darse sueltas.
teachers-period = Sesión { $number }
teachers-sheets = Fichas y soluciones
teachers-sheets-summary = Cada una sale en dos páginas en blanco y negro: la ficha y sus soluciones. Fotocopia solo la primera.
teachers-lesson-sheets = De cada lección
teachers-set-sheets = Más práctica
teachers-sets-summary = Una serie son seis retos, iguales para todos. Su código es la etapa, un guion y cualquier número hasta 9999. Escribe en la pizarra uno como { $example }, y lo teclean debajo de las lecciones.
teachers-step = Etapa
teachers-codes = Fichas
teachers-step-idea =
    { $step ->
        [1] Líneas y bloqueos
        [2] Dobles amenazas
        [3] Aperturas y trampas
       *[other] 5×5: gana en { $moves }
    }
teachers-offline = Sin conexión y descargas
teachers-offline-summary = Abre cualquier página una vez en cada dispositivo, mientras haya conexión. En una dirección https, el juego, las lecciones y las fichas de ese idioma se abrirán después sin ella.
teachers-downloads-summary = Para los equipos que nunca se conectan, llévate una copia. Un iPhone o un iPad no ejecuta páginas guardadas: en ellos, usa la dirección.
teachers-game-file = El juego, en un solo archivo
teachers-game-file-summary = Envíalo por correo o cópialo. Se abre con doble clic.
teachers-game-file-local = Estás usando una copia, así que esto abre el archivo. Para compartirlo, copia { $file }.
teachers-zip = Todo el sitio, en un zip
teachers-zip-summary = Con todos los idiomas. Descomprímelo en una memoria USB y abre index.html, o súbelo a la plataforma de tu centro.
teachers-zip-local = Esto es ese zip, ya descomprimido. Para compartirlo, copia la carpeta entera.
teachers-embed = En la página de tu clase
teachers-embed-summary = Pega esto donde tu plataforma admita HTML. Para mostrar las lecciones, pon learn/ delante de index.html.
teachers-embed-address = TU-SITIO/

## The openings

rule =
    { $side ->
        [3] 3×3: tres en raya
       *[other] 5×5: cuatro en raya
    }
opening =
    La X empieza en { $cell }.
    Respuestas seguras: { $count } de { $total }.

## A worksheet

worksheet = Ficha
sheet-set = Serie { $code }
sheet-lesson = Lección { $number }: { $title }
how-to-print = Imprime esta página desde el menú del navegador. Las soluciones salen en una hoja aparte.
sheet-name = Nombre
sheet-instructions =
    { $side ->
        [3] Juegas con X y te toca. Gana quien haga 3 en raya. Dibuja tu próxima X en cada tablero.
       *[other] Juegas con X y te toca. Gana quien haga 4 en raya. Dibuja tu próxima X en cada tablero.
    }
sheet-attack =
    { $step ->
        [1] Gana en 1: completa la línea
        [2] Gana en 2: crea una doble amenaza
       *[other] Gana en { $moves }
    }
sheet-defence =
    { $step ->
        [1] Busca el empate: bloquea
        [2] Busca el empate: evita la doble amenaza
       *[other] Busca el empate
    }
sheet-code = Para jugarlos en pantalla, pulsa Aprender y escribe este código debajo de las lecciones:
sheet-in-lesson = Para jugarlos en pantalla, pulsa Aprender. Están al final de esta lección:
key = Soluciones
key-explained = Cada primera jugada correcta lleva un recuadro. Las jugadas de debajo son un ejemplo: puede haber otras igual de buenas.
key-right-moves =
    { $count ->
        [one] Jugada correcta:
       *[other] Jugadas correctas:
    }
key-win = Así gana la X:
key-loss = Las demás pierden. Por ejemplo:
key-trap = Si la O cae en la trampa:
