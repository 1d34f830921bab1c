//! Sending a file of people. Their names are looked up for it, and kept nowhere.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::message::Body;
use super::plan::Posted;
use super::{Bot, retry};
use crate::game::ServerId;
use crate::view::Sheet;

/// At most twenty lookups a second, which leaves most of the bot's rate limit to games.
const BETWEEN_LOOKUPS: Duration = Duration::from_millis(50);
/// After this, a lookup that fails is not tried again, so that the file comes while its token still works.
const PATIENCE: Duration = Duration::from_mins(2);

impl Bot {
    /// Adds the file to a message that has been posted. Someone who has left the server has no name in it.
    pub(super) async fn attach(&self, message: Posted, body: &Body, sheet: &Sheet, server: Option<ServerId>) {
        let (mut names, deadline) = (HashMap::new(), Instant::now() + PATIENCE);
        for (server, user) in sheet.people().filter_map(|user| Some((server?, user))) {
            names.extend(
                retry::until(deadline, || self.api.member_name(server, user)).await.ok().map(|name| (user, name)),
            );
            sleep(BETWEEN_LOOKUPS).await;
        }
        if let (Some((token, target)), Ok(file)) = (message.token, sheet.to_csv(|user| names.get(&user).cloned())) {
            let upload = || self.api.edit_with_file(&token.secret, target, body, (sheet.file_name, file.clone()));
            retry::until(Instant::now() + PATIENCE, upload).await.ok();
        }
    }
}
