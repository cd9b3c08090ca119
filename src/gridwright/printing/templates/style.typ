// The job, and what every page of it has in common. Users' text arrives as JSON, never as markup.

#let job = json(bytes(sys.inputs.job))

// A theme on a page, with Python's numbers as lengths and colours.
#let styles = job.styles.map(st => st + (
  width: st.width * 1mm,
  height: st.height * 1mm,
  margin: st.margin * 1mm,
  colour: rgb(st.colour),
  second: rgb(st.second_colour),
  ink: if st.coloured_lines { rgb(st.colour) } else { black },
  rule: st.rule * 1pt,
  outline: st.outline * 1pt,
  note: st.note * 1pt,
  least_type: st.least_type * 1pt,
  least_rule: st.least_rule * 1pt,
  gap: 4.5mm * st.scale,
  gutter: 6mm * st.scale,
))

#let direction(right-to-left) = if right-to-left { rtl } else { ltr }
#let tint(colour, share) = color.mix((colour, share), (white, 100% - share), space: rgb)
#let clamp(value, least, most) = calc.max(least, calc.min(value, most))
#let height-of(body, width) = measure(body, width: width).height

// These scripts have no spaces, and Typst knows where to break them.
#let long-word = regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}]{7,}")

// A user's text, less the unseen byte order mark that PDF/UA forbids. A word is broken only when
// it is wider than the whole line.
#let words(string, width, size) = string.replace("\u{feff}", "").replace(long-word, ((text: word)) => {
  let may-overflow = word.len() * size * 1.2 > width
  if may-overflow and measure(text(size: size, word)).width * 1.06 > width {
    word.clusters().join("\u{200b}")
  } else { word }
})

#let styled(body) = {
  set document(title: job.title, date: none) if job.tagged
  set document(date: none)
  set text(font: styles.first().font, lang: job.language, size: styles.first().note)
  // Fixed edges keep lines evenly spaced in any script, and accents inside the margins.
  set text(top-edge: 0.95em, bottom-edge: -0.27em, hyphenate: false, overhang: false)
  set text(ligatures: false, number-type: "lining")
  set par(leading: 0pt, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  set sub(typographic: false, size: 0.7em)
  set super(typographic: false, size: 0.7em)
  set heading(bookmarked: job.tagged)
  show heading: set block(above: 0pt, below: 0pt)
  for name in job.attachments {
    pdf.attach(name, read(name, encoding: none), mime-type: "application/json", description: "Saved puzzle")
  }
  body
}
