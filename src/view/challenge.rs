//! A challenge's message.

use super::catalogue::{countdown, mention, t};
use super::{Choice, Screen, matches, rules};
use crate::game::setup::{Order, Setup};
use crate::game::{Challenge, ChallengeStatus, Terms};
use crate::host::{Answer, Control};

pub fn screen(challenge: &Challenge) -> Screen {
    let challenger = mention(challenge.challenger);
    match challenge.status {
        ChallengeStatus::Pending => pending(challenge, challenger),
        ChallengeStatus::Accepted => t!("challenge-accepted", challenger = challenger).into(),
        ChallengeStatus::Declined => t!("challenge-declined", challenger = challenger).into(),
        ChallengeStatus::Withdrawn => t!("challenge-withdrawn", challenger = challenger).into(),
        ChallengeStatus::Expired => t!("challenge-expired", challenger = challenger).into(),
    }
}

fn pending(challenge: &Challenge, challenger: String) -> Screen {
    let opponent = challenge.opponent.map(mention);
    let mut screen = Screen::from(match (&challenge.terms, opponent.clone()) {
        (Terms::Casual(_), Some(opponent)) => t!("challenge-person", challenger = challenger, opponent = opponent),
        (Terms::Casual(_), None) => t!("challenge-anyone", challenger = challenger),
        (Terms::Match(..), Some(opponent)) => {
            t!("challenge-rated-person", challenger = challenger, opponent = opponent)
        }
        (Terms::Match(..), None) => t!("challenge-rated-anyone", challenger = challenger),
    });
    let expires = t!("challenge-expires", when = countdown(challenge.expires_at));
    match &challenge.terms {
        Terms::Casual(setup) => {
            let beginner =
                if setup.order == Some(Order::Second) { opponent } else { Some(mention(challenge.challenger)) };
            let begins = beginner
                .map_or_else(|| t!("challenge-acceptor-begins"), |player| t!("challenge-begins", player = player));
            screen
                .line(format!("**{}** · {}", Setup::new(setup.source.clone()), rules::of_source(&setup.source)))
                .lines(setup.clock.map(|clock| t!("challenge-clock", clock = clock.to_string())))
                .line(begins)
                .line(format!("-# {} {expires}", t!("challenge-casual")))
        }
        Terms::Match(clock, stakes) => screen
            .line(matches::stakes(*stakes))
            .line(t!("challenge-match-terms", clock = clock.to_string()))
            .line(format!("-# {expires}")),
    };
    let control = |answer| Control::Challenge(challenge.id, answer);
    let decline = challenge.opponent.map(|_| Choice::quiet(t!("button-decline"), control(Answer::Decline)));
    let accept = Choice::main(t!("button-accept"), control(Answer::Accept));
    screen.buttons(
        [accept].into_iter().chain(decline).chain([Choice::quiet(t!("button-withdraw"), control(Answer::Withdraw))]),
    );
    screen
}
