//! A challenge's message.

use super::board::matches;
use super::text::catalogue::{sentences, t};
use super::text::markup::{countdown, mention, small};
use super::text::rules;
use super::{Choice, Screen};
use crate::game::setup::{Order, Setup};
use crate::game::{Challenge, ChallengeStatus, Language, Terms};
use crate::host::{Answer, Control};

pub fn screen(language: Language, challenge: &Challenge) -> Screen {
    let challenger = mention(challenge.challenger);
    match challenge.status {
        ChallengeStatus::Pending => pending(language, challenge, challenger),
        ChallengeStatus::Accepted => t!(language, "challenge-accepted", challenger = challenger).into(),
        ChallengeStatus::Declined => t!(language, "challenge-declined", challenger = challenger).into(),
        ChallengeStatus::Withdrawn => t!(language, "challenge-withdrawn", challenger = challenger).into(),
        ChallengeStatus::Expired => t!(language, "challenge-expired", challenger = challenger).into(),
    }
}

fn pending(language: Language, challenge: &Challenge, challenger: String) -> Screen {
    let opponent = challenge.opponent.map(mention);
    let mut screen = Screen::from(match (&challenge.terms, opponent.clone()) {
        (Terms::Casual(_), Some(opponent)) => {
            t!(language, "challenge-person", challenger = challenger, opponent = opponent)
        }
        (Terms::Casual(_), None) => t!(language, "challenge-anyone", challenger = challenger),
        (Terms::Match(..), Some(opponent)) => {
            t!(language, "challenge-rated-person", challenger = challenger, opponent = opponent)
        }
        (Terms::Match(..), None) => t!(language, "challenge-rated-anyone", challenger = challenger),
    });
    let expires = t!(language, "challenge-expires", when = countdown(challenge.expires_at));
    match &challenge.terms {
        Terms::Casual(setup) => {
            let beginner =
                if setup.order == Some(Order::Second) { opponent } else { Some(mention(challenge.challenger)) };
            let begins = beginner.map_or_else(
                || t!(language, "challenge-acceptor-begins"),
                |player| t!(language, "challenge-begins", player = player),
            );
            screen
                .line(format!(
                    "**{}** · {}",
                    Setup::new(setup.source.clone()),
                    rules::of_source(language, &setup.source)
                ))
                .lines(setup.clock.map(|clock| t!(language, "challenge-clock", clock = clock.to_string())))
                .line(begins)
                .line(small(&sentences(language, [t!(language, "challenge-casual"), expires])))
        }
        Terms::Match(clock, stakes) => screen
            .line(matches::stakes(language, *stakes))
            .line(t!(language, "challenge-match-terms", clock = clock.to_string()))
            .line(small(&expires)),
    };
    let control = |answer| Control::Challenge(challenge.id, answer);
    let decline = challenge.opponent.map(|_| Choice::quiet(t!(language, "button-decline"), control(Answer::Decline)));
    let accept = Choice::main(t!(language, "button-accept"), control(Answer::Accept));
    screen.buttons(
        [accept]
            .into_iter()
            .chain(decline)
            .chain([Choice::quiet(t!(language, "button-withdraw"), control(Answer::Withdraw))]),
    );
    screen
}
