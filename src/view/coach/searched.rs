//! What is said where the answer comes from a search. It offers no rule, since there is none to offer.

use super::Coach;
use crate::nim::Ending;
use crate::view::games::Teaching;
use crate::view::text::catalogue::{t, t_if};

pub fn teaching(coach: &Coach) -> Teaching {
    let (language, is_misere) = (coach.language, coach.position.ending() == Ending::Misere);
    let no_rule = t_if!(language, is_misere, "searched-misere", "searched");
    let end = t_if!(language, is_misere, "why-end-misere", "why-end-normal");
    let found = t_if!(language, coach.is_winning(), "searched-winning", "searched-losing");
    Teaching {
        method: format!("{no_rule}\n{}", t_if!(language, is_misere, "advice-search-misere", "advice-search")),
        reason: format!("{no_rule}\n{found}"),
        why: format!("{}\n\n{end}\n{}", t!(language, "why-terms"), t!(language, "why-search")),
    }
}
