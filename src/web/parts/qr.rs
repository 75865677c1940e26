use std::fmt::Write;

/// A QR code as the side of its square and an SVG path of its dark modules.
pub struct Qr {
    pub size: usize,
    pub path: String,
}

impl Qr {
    /// None if the text is too long for a code.
    pub fn of(text: &str) -> Option<Self> {
        let code = fast_qr::QRBuilder::new(text).ecl(fast_qr::ECL::L).build().ok()?;
        let mut path = String::new();
        for (y, row) in code.data.chunks(code.size).take(code.size).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.value() == b.value()) {
                if run[0].value() {
                    write!(path, "M{x} {y}h{}", run.len()).ok()?;
                }
                x += run.len();
            }
        }
        Some(Self { size: code.size, path })
    }
}
