//! Whether the bot can post in a channel by itself, and if not, why.

use serenity::all::Permissions;

use super::incoming::{ChannelKind, Details};
use crate::discord::Bot;
use crate::discord::delivery::plan::Reach;
use crate::discord::http::error::CallError;
use crate::game::ApplicationId;
use crate::host::{Action, Barrier, Command, Request, Verb};

const UNKNOWN_SERVER: u64 = 10004;

impl Details {
    /// What the interaction itself shows.
    pub fn barrier(&self, application: ApplicationId) -> Option<Barrier> {
        if self.reach() == Reach::TokenOnly {
            return Some(Barrier::NotInstalled(application));
        }
        // A DM with the bot has no permissions to speak of.
        let granted = self.place.server.and(self.app_permissions).filter(|granted| !granted.administrator())?;
        let send = if self.channel_kind == ChannelKind::Ordinary {
            (Permissions::SEND_MESSAGES, Barrier::SendMessages)
        } else {
            (Permissions::SEND_MESSAGES_IN_THREADS, Barrier::SendMessagesInThreads)
        };
        let mut needed = [(Permissions::VIEW_CHANNEL, Barrier::ViewChannel), send].into_iter();
        needed.find(|&(permission, _)| !granted.contains(permission)).map(|(_, barrier)| barrier)
    }
}

impl Bot {
    /// An interaction does not show whether the bot is in its server, or in its private thread. So for a command that
    /// commits the bot to posting, this asks Discord. With no clear answer, the command gets the benefit of the doubt.
    pub(super) async fn unseen_barrier(&self, request: &Request, channel_kind: ChannelKind) -> Option<Barrier> {
        let (Action::Command(Command { verb: Verb::Tournament | Verb::Daily, .. }), Some(server)) =
            (&request.action, request.place.server)
        else {
            return None;
        };
        if let Err(CallError::Refused { code: UNKNOWN_SERVER, .. }) = self.api.member_name(server, self.view.bot).await
        {
            return Some(Barrier::NotInstalled(self.api.application));
        }
        let is_shut_out = channel_kind == ChannelKind::PrivateThread
            && request.barrier.is_none()
            && matches!(self.api.view(request.place.channel).await, Err(CallError::Refused { status: 403, .. }));
        is_shut_out.then_some(Barrier::PrivateThread)
    }
}
