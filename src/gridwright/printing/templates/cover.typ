// A paperback's full cover: back, spine and front, with bleed.

#import "style.typ": *
#import "trim.typ": ornament
#import "grid.typ": drawing
#import "side.typ": cell-in

#show: styled

#let (cover, st) = (job.cover, styles.first())
#let (bleed, spine, safe) = (0.125in, cover.spine * 1in, 0.5in)
#let (width, height) = (st.width, st.height)
#let ground = if st.colour == rgb("#000000") { rgb("#14335c") } else { st.colour }
#let bright = rgb("#ffd34d")
#let (back, front) = if cover.rtl { (bleed + width + spine, bleed) } else { (bleed, bleed + width + spine) }
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let card(plan, across, down, angle) = rotate(angle, block(fill: white, radius: 4mm, inset: 5mm, {
  set text(fill: black)
  drawing(plan, st, cell-in(plan, across - 10mm, down - 10mm))
}))
#let display(size, body) = text(font: st.title_font, weight: st.title_weight, size: size, body)

#set page(width: 2 * (width + bleed) + spine, height: height + 2 * bleed, margin: 0pt, fill: ground)
#set text(fill: white, dir: direction(cover.rtl))

#context {
  let inner = width - 2 * safe
  for (n, letter) in cover.letters.enumerate() {
    let step = (2 * width + spine) / 20
    let (x, y) = (bleed + calc.rem(n, 20) * step, bleed + int(n / 20) * step)
    if y < height - step / 2 and calc.abs(x + step / 2 - bleed - width - spine / 2) > spine / 2 + step / 2 {
      at(x, y, box(width: step, height: step, align(center + horizon, text(size: step / 2, weight: 700, fill: ground.lighten(9%), letter))))
    }
  }
  let size = width * 0.13
  let title(size) = display(size, words(job.title, inner, size))
  while size > 14pt and height-of(title(size), inner) > 0.23 * height { size *= 0.94 }
  let author = text(size: width * 0.04, weight: 700, words(cover.author, inner, width * 0.04))
  if cover.picture != none {
    at(front - if cover.rtl { bleed } else { 0pt }, 0pt, image(cover.picture, width: width + bleed, height: height + 2 * bleed, fit: "cover"))
  } else {
    at(front + safe, bleed + safe, block(width: inner, height: height - 2 * safe, align(center, {
      v(0.5fr)
      title(size)
      v(0.035 * height)
      block(fill: bright, radius: width, inset: (x: 0.04 * width, y: 0.014 * width), text(fill: black, weight: 700, size: width * 0.036, cover.badge))
      v(1fr)
      card(cover.solved, 0.92 * inner, 0.5 * height, -3deg)
      v(1fr)
      author
    })))
  }
  at(back + safe, bleed + safe, block(width: inner, height: height - 2 * safe - 1.3in, align(center, {
    v(0.5fr)
    title(size * 0.5)
    v(5mm)
    par(leading: 0.25em, text(size: width * 0.026, words(cover.blurb, inner, width * 0.026)))
    v(1fr)
    card(cover.unsolved, 0.7 * inner, 0.36 * height, 2deg)
    v(1fr)
  })))
  // The printer puts the barcode here.
  at(if cover.rtl { back + 0.25in } else { back + width - 2.25in }, bleed + height - 1.45in, rect(width: 2in, height: 1.2in, fill: white))
  if cover.spine_text {
    let line(size) = display(size, job.title) + h(2em) + text(size: 0.8 * size, cover.author)
    let size = calc.min(20pt, (spine - 0.125in) / 1.25)
    size *= calc.min(1, (height - 2 * safe) / measure(line(size)).width)
    if size >= 7pt { place(center + horizon, rotate(90deg, reflow: true, box(line(size)))) }
  }
}
