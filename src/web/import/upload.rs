//! Receiving a paste or a file: from a form of either encoding, or as a body that is the file.

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};

use crate::web::form::{FORM, media_type, read_body};
use crate::web::limits::Limits;
use crate::web::problem::Problem;

/// Room for the rest of the form around a file.
const FORM_OVERHEAD: usize = 16 << 10;

#[derive(Default)]
pub struct Upload {
    pub pasted: String,
    pub file: Bytes,
}

impl Upload {
    pub async fn receive(request: Request, limits: &Limits) -> Result<Self, Problem> {
        let ((parts, body), limit) = (request.into_parts(), limits.upload_bytes);
        let body = match read_body(body, limit + FORM_OVERHEAD, limits).await {
            Err(Problem::TooLarge(_)) => Err(Problem::TooLarge(limit)),
            read => read,
        }?;
        let upload = match media_type(&parts).as_deref() {
            Some("multipart/form-data") => {
                let request = Request::from_parts(parts, Body::from(body));
                Self::of_multipart(request).await.ok_or(Problem::NotAForm)?
            }
            Some(FORM) if let Some(pasted) = text_field(&body) => {
                Self { pasted, ..Self::default() }
            }
            _ => Self { file: body, ..Self::default() },
        };
        let fits = upload.pasted.len().max(upload.file.len()) <= limit;
        fits.then_some(upload).ok_or(Problem::TooLarge(limit))
    }

    async fn of_multipart(mut request: Request) -> Option<Self> {
        DefaultBodyLimit::disable().apply(&mut request);
        let (mut form, mut upload) =
            (Multipart::from_request(request, &()).await.ok()?, Self::default());
        while let Some(field) = form.next_field().await.ok()? {
            let is_file = field.file_name().is_some() || field.name() == Some("file");
            let is_text = field.name() == Some("text");
            let bytes = field.bytes().await.ok()?;
            if is_file && upload.file.is_empty() {
                upload.file = bytes;
            } else if is_text {
                upload.pasted = String::from_utf8_lossy(&bytes).into_owned();
            }
        }
        Some(upload)
    }

    /// The file, or else the paste.
    pub fn bytes(&self) -> &[u8] {
        if self.file.is_empty() { self.pasted.as_bytes() } else { &self.file }
    }
}

/// Unlike a `Form`, this keeps the text as it came, and never holds the other fields of a large body.
fn text_field(body: &[u8]) -> Option<String> {
    let mut fields = form_urlencoded::parse(body);
    fields.find(|(name, _)| name.eq_ignore_ascii_case("text")).map(|(_, text)| text.into_owned())
}
