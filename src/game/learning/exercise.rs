//! An exercise is one public card with positions that many people try in private: a daily post, or a teacher's set.

use std::time::Duration;

use rand::Rng;

use super::puzzle;
use super::work::{Work, is_pupil};
use crate::family::Sum;
use crate::family::draw::fair_verdict;
use crate::game::range::StartRange;
use crate::game::setup::Source;
use crate::game::title::Title;
use crate::game::when::{When, Zone};
use crate::game::{Day, ExerciseId, Language, MessageId, Place, Timestamp, UserId};

/// One of the tasks of an exercise. People know it as a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question<Start = Sum> {
    /// Beat the bot from here.
    Play(Start),
    /// Say which of these starts lose.
    Which(StartRange),
}

impl Question {
    /// The positions that it asks about.
    pub fn starts(&self) -> &[Sum] {
        match self {
            Self::Play(start) => std::slice::from_ref(start),
            Self::Which(range) => range.starts(),
        }
    }
}

/// What the words of a set ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetPlan {
    pub questions: Vec<Question<Source>>,
    pub due: Option<When>,
}

impl SetPlan {
    pub const MOST_POSITIONS: usize = 10;
    pub const LONGEST: Duration = Duration::from_hours(180 * 24);
    pub const USUAL_DUE: When = When::In(Duration::from_hours(7 * 24));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub id: ExerciseId,
    /// Counts the saves, and is zero before the first.
    pub version: i64,
    pub place: Place,
    pub message: Option<MessageId>,
    pub language: Language,
    pub origin: Origin,
    pub title: Option<Title>,
    pub questions: Vec<Question>,
    pub closes_at: Timestamp,
    /// When its reminder is to be posted, unless that has been done or there is to be none.
    pub remind_at: Option<Timestamp>,
    /// The zone in which its due date was read, if that was a day or a time of day.
    pub zone: Option<Zone>,
    pub status: Status,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Daily(Day),
    SetBy(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Open,
    /// No try can begin, though one that is under way still counts.
    Closed,
    /// Its answers have been posted, so nothing counts any more.
    Answered,
    /// It is being deleted. This is never stored, and only lets its card say so.
    Deleted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many people have opened a position.
    pub tried: i64,
    /// How many have solved them all.
    pub solved: i64,
    /// How many have erased themselves, and with that their work, after opening a position.
    pub erased: i64,
}

impl Exercise {
    pub const MOST_PUPILS: i64 = 500;
    /// A day in which the clocks go back.
    pub const LONGEST_POST: Duration = Duration::from_hours(25);
    const RESULTS_KEPT: Duration = Duration::from_hours(90 * 24);

    /// A drawn position is drawn here, once for everyone.
    pub fn set(place: Place, setter: UserId, plan: &SetPlan, now: Timestamp, rng: &mut impl Rng) -> Self {
        let drawn = |question: &Question<Source>| match question {
            Question::Play(source) => Question::Play(source.position(fair_verdict(rng), rng)),
            Question::Which(range) => Question::Which(range.clone()),
        };
        let questions = plan.questions.iter().map(drawn).collect();
        let mut set = Self::new(ExerciseId::generate(now, rng), place, Origin::SetBy(setter), questions, now);
        set.open_until(plan.due.as_ref().unwrap_or(&SetPlan::USUAL_DUE), now);
        set
    }

    /// Gives a set its due date, and opens it again if it has closed. It has a reminder if that is over a day away.
    pub fn open_until(&mut self, due: &When, now: Timestamp) {
        (self.status, self.closes_at, self.zone) = (Status::Open, due.after(now), due.zone().cloned());
        self.remind_at = Some(self.closes_at - Day::LENGTH).filter(|&at| at > now);
    }

    pub fn setter(&self) -> Option<UserId> {
        if let Origin::SetBy(setter) = self.origin { Some(setter) } else { None }
    }

    /// The post of a day's puzzle, which is open until the `next` is due.
    pub fn daily(place: Place, day: Day, next: Option<Timestamp>, now: Timestamp, rng: &mut impl Rng) -> Self {
        let (id, questions) = (ExerciseId::generate(now, rng), vec![Question::Play(puzzle::position(day).into())]);
        let mut post = Self::new(id, place, Origin::Daily(day), questions, now);
        post.keep_open_until(next);
        post
    }

    /// Has a daily post close when the `next` is due, or else as late as it may.
    pub fn keep_open_until(&mut self, next: Option<Timestamp>) {
        self.closes_at = next.map_or(self.latest_close(), |next| next.min(self.latest_close()));
    }

    pub fn latest_close(&self) -> Timestamp {
        self.id.made_at() + Self::LONGEST_POST
    }

    fn new(id: ExerciseId, place: Place, origin: Origin, questions: Vec<Question>, closes_at: Timestamp) -> Self {
        Self {
            id,
            version: 0,
            place,
            message: None,
            language: Language::ENGLISH,
            origin,
            title: None,
            questions,
            closes_at,
            remind_at: None,
            zone: None,
            status: Status::Open,
            tally: Tally::default(),
        }
    }

    /// All the positions that it asks about.
    pub fn starts(&self) -> impl Iterator<Item = &Sum> {
        self.questions.iter().flat_map(Question::starts)
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    /// When its reminder is posted, then when it closes, and then when it is deleted.
    pub fn due_at(&self) -> Timestamp {
        match (self.status, self.origin) {
            (Status::Open, _) => self.remind_at.unwrap_or(self.closes_at),
            (_, Origin::Daily(_)) => self.closes_at + Day::LENGTH,
            (_, Origin::SetBy(_)) => self.closes_at + Self::RESULTS_KEPT,
        }
    }

    pub fn close(&mut self, now: Timestamp) {
        if self.is_open() {
            (self.status, self.closes_at, self.remind_at) = (Status::Closed, self.closes_at.min(now), None);
        }
    }

    /// A person's work on each position in turn, given what is `stored` of it.
    pub fn all_work(&self, user: UserId, stored: &[Work]) -> Vec<Work> {
        let of = |position| {
            stored.iter().copied().find(|work| work.position == position).unwrap_or(Work::new(user, position))
        };
        (0..self.questions.len()).map(of).collect()
    }

    /// Takes in a change to one person's work on all the positions, and says whether the tally has changed.
    pub fn count(&mut self, before: &[Work], after: &[Work]) -> bool {
        let own = |work: &[Work]| (i64::from(is_pupil(work)), i64::from(work.iter().all(|work| work.is_solved)));
        let (before, after) = (own(before), own(after));
        self.tally.tried += after.0 - before.0;
        self.tally.solved += after.1 - before.1;
        before != after
    }
}
