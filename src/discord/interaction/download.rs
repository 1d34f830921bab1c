//! Sending a table of people as files. Their names are looked up for it, and kept nowhere.

use std::collections::HashMap;
use std::time::Duration;

use dashmap::DashSet;
use tokio::time::Instant;

use crate::discord::Bot;
use crate::discord::delivery::plan::Posted;
use crate::discord::http::retry;
use crate::game::{Language, ServerId, UserId};
use crate::view::{self, Files, Lookup};

/// No name is looked up after this, so that the files come while the message's token still works.
const LOOK_UP_FOR: Duration = Duration::from_mins(10);
/// How long one lookup, or the upload, is tried again.
const PATIENCE: Duration = Duration::from_secs(6);
/// After this many failed lookups in a row, the rest would fail too.
const MOST_FAILURES: usize = 3;

/// The people who have a download under way. Each may have one at a time.
#[derive(Default)]
pub struct Downloads(DashSet<UserId>);

/// A person's download is over when this is dropped.
pub struct Download<'a>(&'a Downloads, UserId);

impl Downloads {
    pub fn begin(&self, user: UserId) -> Option<Download<'_>> {
        self.0.insert(user).then(|| Download(self, user))
    }
}

impl Drop for Download<'_> {
    fn drop(&mut self) {
        self.0.0.remove(&self.1);
    }
}

impl Bot {
    /// Adds the files to a message that has been posted, or else has it say that they could not be sent.
    pub(super) async fn attach(&self, message: Posted, files: &Files, language: Language) {
        let Some(((token, target), server)) = message.token.zip(files.server) else { return };
        let names = self.look_up(files, server).await;
        let body = self.renderer.body(&view::files::attached(language, files, files.people().count() - names.len()));
        let files = files.clone();
        let write = move || files.write(|user| names.get(&user).cloned().unwrap_or(Lookup::Failed));
        // Packing a workbook takes long enough to hold up moves.
        if let Ok(Ok(files)) = tokio::task::spawn_blocking(write).await {
            let upload = || self.api.edit_with_files(&token.secret, target, &body, &files);
            if retry::until(Instant::now() + PATIENCE, upload).await.is_ok() {
                return;
            }
        }
        let body = self.renderer.body(&view::files::not_attached(language));
        retry::until(Instant::now() + Duration::from_mins(2), || self.api.edit(&token.secret, target, &body))
            .await
            .ok();
    }

    /// Leaves out those whose lookups have failed.
    async fn look_up(&self, files: &Files, server: ServerId) -> HashMap<UserId, Lookup> {
        let (mut names, mut failures, deadline) = (HashMap::new(), 0, Instant::now() + LOOK_UP_FOR);
        for user in files.people().take_while(|_| Instant::now() < deadline) {
            let call = || async {
                self.api.http.limits.wait_for_spare_room().await;
                self.api.member_name(server, user).await
            };
            match retry::until(Instant::now() + PATIENCE, call).await {
                Ok(name) => {
                    names.insert(user, name.map_or(Lookup::Left, Lookup::Named));
                    failures = 0;
                }
                Err(_) if failures + 1 == MOST_FAILURES => break,
                Err(_) => failures += 1,
            }
        }
        names
    }
}
