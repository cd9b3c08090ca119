// The job, and what every page of it has in common. Users' text arrives as JSON, never as markup.

#let job = json(bytes(sys.inputs.job))
#let large = job.large_print
#let bound = job.book != none
#let halved = job.halves
#let rule = if large { 1.4pt } else { 0.6pt }
#let small-print = if large { 18pt } else { 8pt }
#let body-size = if large { 18pt } else { 11pt }
#let gap = 5mm

#let direction(right-to-left) = if right-to-left { rtl } else { ltr }

// These scripts have no spaces, and Typst knows where to break them.
#let long-word = regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}]{7,}")

// A user's text, less the unseen byte order mark that PDF/UA forbids. A word is broken only when
// it is wider than the whole line.
#let words(string, width, size) = string.replace("\u{feff}", "").replace(long-word, ((text: word)) => {
  let may-overflow = word.len() * size * 1.2 > width
  if may-overflow and measure(strong(text(size: size, word))).width > width {
    word.clusters().join("\u{200b}")
  } else { word }
})

#let styled(body) = {
  set document(title: job.title, date: none) if job.tagged
  set document(date: none)
  set text(font: job.fonts, lang: job.language, size: body-size)
  // Fixed edges keep lines evenly spaced in any script, and accents inside the margins.
  set text(top-edge: 0.95em, bottom-edge: -0.27em, hyphenate: false, overhang: false)
  set text(ligatures: false)
  set par(leading: 0pt, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  set heading(bookmarked: job.tagged)
  show heading: set block(above: 0pt, below: 0pt)
  for (name, puzzle) in job.attachments {
    pdf.attach(name, bytes(puzzle), mime-type: "application/json", description: "Saved puzzle")
  }
  body
}
