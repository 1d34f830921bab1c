//! The form in which a title and a time are changed.

use super::Screen;
use super::screen::{Form, Input};
use super::text::catalogue::t;
use crate::game::Language;
use crate::game::title::Title;
use crate::host::{Control, FormField};

/// The field of the time has this label and this value, unless the time cannot be changed.
pub fn screen(language: Language, control: Control, title: Option<&Title>, time: Option<(String, String)>) -> Screen {
    let value = title.map_or("", Title::as_str).into();
    let title = Input { field: FormField::Title, label: t!(language, "form-title"), value };
    let time = time.map(|(label, value)| Input { field: FormField::Time, label, value });
    let form = Form { title: t!(language, "button-edit"), control, inputs: [title].into_iter().chain(time).collect() };
    Screen { form: Some(form), ..t!(language, "form-too-late").into() }
}
