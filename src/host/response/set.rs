//! The private pages of class sets.

use crate::game::learning::exercise::Exercise;
use crate::game::learning::work::Work;
use crate::game::{ExerciseId, Place, UserId};
use crate::host::SetStep;

/// A page of one set. A person's work has an entry for each position, and a class has a list for each pupil.
#[derive(Debug)]
pub enum SetPage {
    Own(Vec<Work>),
    Summary(Vec<Vec<Work>>),
    /// With the position's index.
    Position(Vec<Vec<Work>>, usize),
    /// With the page's number.
    Pupils(Vec<Vec<Work>>, usize),
    Pupil(Vec<Work>),
    File(Vec<Vec<Work>>),
    /// With the work of the pupil whom it is about, if it is about one.
    Question(SetStep, Vec<Work>),
    /// With what the field of the due date holds.
    Form(String),
    News(SetNews),
}

/// What a teacher has just done.
#[derive(Clone, Copy, Debug)]
pub enum SetNews {
    Changed,
    /// It has been opened again, though its answers were posted.
    ReopenedAfterAnswers,
    /// This pupil has a fresh first try at so many positions.
    FreshTries(UserId, usize),
    Deleted,
}

/// A page of the sets that concern one person.
#[derive(Debug)]
pub struct SetList {
    pub user: UserId,
    /// Where it was asked for.
    pub place: Place,
    /// How many there are on all pages.
    pub total: usize,
    pub page: usize,
    /// Each with the person's own work.
    pub sets: Vec<(Exercise, Vec<Work>)>,
    /// One of the person's own sets in this channel, which stands for their gradebook.
    pub gradebook: Option<ExerciseId>,
}

impl SetList {
    /// Each set has a row of buttons, and the page needs one.
    pub const PER_PAGE: usize = 4;
}
