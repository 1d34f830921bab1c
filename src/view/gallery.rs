//! All the games on one page, each with its rule, a small picture and a way to play it.

use super::text::catalogue::t;
use super::{Choice, Screen, games};
use crate::family::draw::Draw;
use crate::game::Language;
use crate::game::setup::{Setup, Source};
use crate::host::Control;
use crate::nim::Ending;

pub fn button(language: Language) -> Choice {
    Choice::quiet(t!(language, "button-gallery"), Control::Gallery)
}

pub fn screen(language: Language) -> Screen {
    let (mut screen, mut buttons) = (Screen::from(t!(language, "gallery-title")), Vec::new());
    for draw in Draw::family() {
        let Ok(start) = draw.example(Ending::Normal) else { continue };
        let (name, sketch, rule) = start.alone().map(games::view).map_or_else(
            || (t!(language, "game-sum"), "🎳🎳➕🔴🔴🔴", t!(language, "gallery-sum")),
            |game| (game.name(language), game.sketch(), game.rule(language)),
        );
        screen.paragraph(format!("**{name}** {sketch}")).line(format!("{rule} `{start}`"));
        let setup = Setup::new(Source::Drawn(draw, Ending::Normal));
        buttons.push(Choice::quiet(t!(language, "button-play-game", game = name), Control::Start(setup)));
    }
    screen.paragraph(t!(language, "gallery-note")).buttons(buttons);
    screen
}
