//! All the games on one page, each with its rule, a small picture and a way to play it.

use super::text::catalogue::t;
use super::{Choice, Screen, games};
use crate::family::Ruleset;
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
    for ruleset in Ruleset::ALL {
        let Ok(part) = ruleset.example(Ending::Normal) else { continue };
        let (game, source) = (games::view(&part), Source::Drawn(Draw::Game(ruleset), Ending::Normal));
        screen.paragraph(format!("**{}** {}", game.name(language), game.sketch()));
        screen.line(format!("{} `{part}`", game.rule(language)));
        let label = t!(language, "button-play-game", game = game.name(language));
        buttons.push(Choice::quiet(label, Control::Start(Setup::new(source))));
    }
    screen.paragraph(t!(language, "gallery-note")).buttons(buttons);
    screen
}
