### Spanish, model-translated. See en.ftl.

## Buttons, on a lesson and on the test

button-continue = Continuar
button-try-again = Otro intento
button-next-lesson = Siguiente lección
button-take-test = Hacer la prueba
button-print = Imprimir
button-hint = Pista
button-watch-again = Ver otra vez
button-play-again = Repetir
button-undo = Deshacer
restart = Volver a la primera tarjeta

## The tasks

task-finish = Busca la jugada que gana.
task-block = No dejes que gane la O.
task-win-or-block = ¿Ganar o bloquear?
task-fork = Crea una doble amenaza.
task-stop-fork = Evita la doble amenaza de la O.
task-opening = Busca una respuesta segura.
task-trap = Tiende una trampa: segura y sin amenazar.
task-four = Gana o haz doble amenaza; si no, frena a la O.
task-win = Busca cómo ganar.
task-draw = Busca una jugada segura.
card-block-and-fork = Bloquea y crea una doble amenaza.
card-tasks-begin = ¡Gana estrellas: seis retos sin ayuda!

## A right move: a word of praise, and then what it did

card-yes = ¡Sí!
card-well-spotted = ¡Bien visto!
card-thats-it = ¡Eso es!
card-great = ¡Muy bien!
card-sharp-eyes = ¡Qué vista!
card-brilliant = ¡Genial!
card-you-won = Has completado tu línea y has ganado.
card-fork-won = Tu doble amenaza te ha dado la victoria.
card-trap-worked = Tu trampa ha funcionado y has ganado.
card-you-blocked = Has bloqueado la línea de la O.
card-no-fork-now = La O se queda sin doble amenaza.
card-kept-busy = La O tiene que bloquear: adiós a su doble amenaza.
card-is-safe = Esa jugada es segura.

## On the way to a win

card-you-forked = ¡Doble amenaza: dos a la vez!
card-trap-is-set = La trampa está lista. ¿Caerá la O?
card-good-move = ¡Buena jugada!
card-fell-in = ¡La O ha caído en tu trampa!
card-had-to-block = La O ha tenido que bloquear.
card-blocked-one = La O solo ha podido bloquear una.

## A wrong move: what happened, and then why

card-o-won = Uy, la O ha hecho línea.
card-fill-the-gap = ¡Llena tú antes su hueco!
card-watch-o = Mira lo que pasa ahora…
card-o-threatens = Ahora la O amenaza…
card-you-must-block = Tendrías que bloquear…
card-o-forked = Uy, la O crea una doble amenaza.
card-block-was-fork = Uy, al bloquear, la O crea una doble amenaza.
card-o-forced-fork = Tu jugada le dio a la O una doble amenaza.
card-can-block-only-one = Solo puedes bloquear una.
card-needless-block = Has bloqueado, pero no hacía falta.
card-safe-but-no-line = Es segura, pero no completa la línea.
card-safe-but-no-fork = Es segura, pero no es una doble amenaza.
card-safe-but-no-win = Es segura, pero no gana.
card-not-quite = Esa no es.
card-missed-line = ¡Con la X clarita ganabas!
card-missed-fork = La X clarita era una doble amenaza.
card-missed-win = La X clarita llevaba a ganar.
card-safe-but-no-trap = Es segura, pero no es una trampa.
card-threat-is-seen = La O vio tu única amenaza y la bloqueó.
card-cannot-go-wrong = Ahora la O no puede equivocarse.

## Hints

card-you-can-win = ¡Puedes ganar ya! Sigue tu línea de puntos.
card-o-can-win = ¡La O está a punto de ganar! Bloquea la línea de puntos.
card-look-for-trap = Busca entre los puntos una jugada que no amenace.
card-look-along = Busca tu jugada entre los puntos.
card-look-where-they-meet = Juega donde se cruzan las líneas de puntos.
card-o-wants-fork = La O quiere una doble amenaza en los puntos. ¡Ponte en medio!
card-keep-o-busy = Amenaza en tu línea de puntos. ¡Así la O tendrá que bloquear!
card-try-the-ring = Prueba el recuadro verde.

## The end of a lesson

card-one-star = ¡Lo has logrado: una estrella! Repite para ganar más.
card-two-stars = ¡Dos estrellas, muy bien! ¿Intentas las tres?
card-three-stars = ¡Tres estrellas! Los seis, a la primera.

## A lesson as an article

six-tasks = Seis retos
answers = Soluciones

## The test

the-test = La prueba
welcome-to-test = La O juega en Difícil y no falla nunca. ¡Empata las cuatro rondas para aprobar!
to-lesson = Ver la lección
see-lesson = Lección: { $title }
test-opens-in-corner = La O abre en una esquina. ¡Te toca!
test-opens-on-edge = La O abre en un lado. ¡Te toca!
test-opens-in-centre = La O abre en el centro. ¡Te toca!
test-you-open = ¡Última ronda! Esta vez empiezas tú.
test-your-turn = Te toca.
test-os-turn = Le toca a la O…
test-round-drawn = ¡Empate! Aquí nadie puede hacerlo mejor.
test-drawn-after-loss = ¡Empate! Buen ensayo para tu próximo intento.
test-round-lost = Gana la O, así que esta vez no apruebas. Volvamos atrás…
test-lost-by-no-block = Aquí olvidaste bloquear.
test-lost-by-fork = Aquí regalaste una doble amenaza.
test-lost-by-opening = Aquí perdiste, con tu primera jugada.
test-ghost-was-safe = La X clarita era segura.
test-passed = ¡Has aprobado! Escribe tu nombre en el diploma.
test-not-passed = Esta vez no, ¡pero lo conseguirás! Una lección puede ayudarte.
certificate = Diploma
certificate-text = ha jugado cuatro rondas de tres en raya contra un rival perfecto sin perder ninguna.
your-name = Tu nombre

## Only for screen readers

spoken-card = Tarjeta { $number } de { $total }
spoken-task = Reto { $number } de { $total }.
spoken-round = Ronda { $number } de { $total }.
spoken-played = { $mark } jugó en { $cells }.
spoken-marks = { $mark } en { $cells }.
spoken-empty = El tablero está vacío.
spoken-won = Línea: { $cells }.
spoken-dots = Línea de puntos de { $mark }: { $cells }.
spoken-good = Recuadro verde: { $cells }.
spoken-danger = La O quiere { $cells }.
spoken-ghost = X clarita: { $cells }.
spoken-press-cell = Pulsa antes una casilla del tablero.
spoken-press-button = { $button } está después del tablero.

## When progress cannot be kept

store-not-saving = Tus estrellas no se guardan: el almacenamiento está bloqueado o lleno.
store-newer = Tus estrellas son de una versión más nueva. Se dejan como están y no se guarda nada.
store-damaged = Parte de tu progreso estaba dañada y se ha reiniciado. El resto se conserva.

## Progress, in the contents and the report

record-start = Empezar
record-continue = Continuar
record-see-report = Ver mi informe
record-stars = Estrellas: { $number } de { $total }
record-passed = Aprobada
record-not-passed = Aún sin aprobar
record-c = bien a la primera
record-h = con una pista
record-m = con un fallo
record-none = sin hacer
test-in-short = Cuatro rondas contra el mejor rival, para ganar un diploma.
my-report = Mi informe
report-in-short = Tus estrellas en una hoja, para entregar.
column-lesson = Lección
column-first = Primer intento
column-best = Mejor
test-legend = En la prueba, ✓ es una ronda empatada y ✗ una perdida.
report-print = Imprimir
report-copy = Copiar
report-copied = Copiado.
report-not-copied = El navegador no ha podido copiarlo. Copia tú el texto de abajo.
report-as-text = El informe como texto
report-start-over = Empezar de cero
report-restore = Recuperar
report-cleared = Borrado para el siguiente alumno. ¿Un error? Pulsa Recuperar.
report-restored = Recuperado.
