# Spanish, model-written. See en.yaml.
labels:
  home: inicio
  edit: editar, modificar, cambiar
  onward: siguiente, continuar, seguir
  begin: empezar, comenzar, empieza, comienza
  commit: confirmar, enviar, guardar, finalizar, terminar, crear, publicar, verificar, pagar, realizar pedido, hacer pedido
  add: añadir, agregar, añadir al carrito, agregar al carrito, añadir a la cesta, nuevo, nueva
  buy: comprar, pedir, comprar ahora
  book: reservar, agendar, inscribirse, inscribirme, pedir cita
  browse: tienda, productos, catálogo, carta, menú
  basket: carrito, cesta, ver carrito, mi pedido, ver pedido
  checkout: ir a pagar, tramitar pedido, finalizar compra, proceder al pago
  sign_up: registrarse, regístrate, registrarme, registro, crear cuenta, crear una cuenta, no tienes cuenta
  log_in: iniciar sesión, inicia sesión, entrar, acceder, ingresar, ya tienes cuenta
  guest: invitado, como invitado
  account: cuenta, perfil
  subscribe: suscribirse, suscríbete, suscribirme
  search: buscar
  keep: guardar, favorito, favoritos
  skip: omitir, saltar, ahora no, más tarde
  agree: aceptar, acepto, sí, entendido, de acuerdo, permitir
  decline: rechazar, solo necesarias
  close: cerrar, cancelar
  back: atrás, volver, anterior, regresar, seguir comprando, continuar comprando
  undo: eliminar, borrar, quitar, vaciar, cerrar sesión
  sideshow: olvidaste, olvidé, reenviar, continuar con google
goals:
  edit: cambiar, cambia, edita, modifica, corrige, actualiza
  undo: elimina, eliminar, borra, quita
  negation: no, nunca, sin, ni
  buy: comprar, compra, pedir, pide, haz un pedido
  add: al carrito, a la cesta
  book: reservar, reserva, agendar, agenda, inscríbete
  sign_up: regístrate, registrarse, crear una cuenta, crea una cuenta
  log_in: iniciar sesión, inicia sesión
  keep: guardar, guarda
  commit: crear, crea, añadir, añade, enviar, envía, cambiar, cambia
  seek: encontrar, encuentra, buscar, busca, averigua, consulta, cuánto, dónde, cuál
  and: y
  other: pedido, confirma, confirmado, producto
fields:
  name: nombre, nombre completo
  first_name: nombre de pila
  last_name: apellido, apellidos
  username: usuario, nombre de usuario
  email: correo, correo electrónico
  password: contraseña, clave
  phone: teléfono, móvil, celular
  street: dirección, calle
  city: ciudad, localidad
  postcode: código postal
  country: país
  company: empresa
  birthday: fecha de nacimiento
  date: fecha
  time: hora
  card: tarjeta, número de tarjeta
  expiry: caducidad, vencimiento
  code: código
  count: cantidad, personas
  amount: precio, importe
  title: título, asunto
  message: mensaje, descripción
  note: notas, observaciones
  promo: cupón, descuento
  search: buscar, búsqueda
cues:
  missing: no encontrada
  age: mayor de edad, mayor de 18
  offer: oferta, ofertas, boletín, promociones
  success: gracias, éxito, confirmado, confirmada, enviado, guardado, bienvenido
  added: añadido, agregado
  error: obligatorio, requerido, inválido, no válido, incorrecto, incorrecta, debe, no coinciden, al menos
  loading: cargando, procesando
  empty: sin resultados
  optional: opcional
  terms: términos, condiciones, acepto
  prompt: selecciona, seleccione, seleccionar, elige
  again: confirmar, confirma, repetir, repite
  today: hoy
  tomorrow: mañana
filler: el la los las un una unos de del al en para por con mi mis tu tus su que se ver ahora
numbers: dos tres cuatro cinco seis
common: el los las del una unos por para con que mi tu su sus es al y más ayuda precios contacto nosotros servicios
signs:
  error: "no"
  greeting: buenos días, buenas tardes, buenas noches
  hail: hola, bienvenido, bienvenida
  none: no, ningún, ninguna
  vacant: vacío, vacía, está vacío, está vacía
  owner: tu, mi, su
  stage: paso, pregunta
wording:
  back: "Volver a %s"
  onward: "Ir a %s"
  verbs: crear, crea, añadir, agregar, confirmar, elige, iniciar, inicia, pagar, reservar, finalizar
  unnaming: bienvenido, bienvenida, hola, gracias, paso
