//! One try at one HTTP call, by the same path whether it goes to Discord or to `discord_api_url`.
//!
//! serenity's `Http` is not used. With its rate limiter it sleeps out any pause and keeps a bucket for each
//! interaction for ever, and without it a 429 loses its `Retry-After`.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, DATE, HeaderMap, HeaderValue};
use reqwest::{Method, Request, RequestBuilder, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use url::Url;

use super::error::{CallError, Called, DiscordError, loggable};
use super::rate_limit::{Bucket, RateLimits, Resource};
use crate::config::Sharding;
use crate::host::{Part, Uptime, Witness};

const TIMEOUT: Duration = Duration::from_secs(4);
const BLOCKED_BY_CLOUDFLARE: u64 = 40333;

pub struct Http {
    client: reqwest::Client,
    /// Parsed once, and not for every call.
    pub origin: Url,
    pub limits: RateLimits,
    pub uptime: Arc<Uptime>,
}

impl Http {
    pub fn new(
        token: &SecretString,
        origin: &Url,
        sharding: Sharding,
        uptime: Arc<Uptime>,
    ) -> Result<Self, DiscordError> {
        let authorization = HeaderValue::from_str(&format!("Bot {}", token.expose_secret()));
        let mut authorization = authorization.map_err(|_| DiscordError::Token)?;
        authorization.set_sensitive(true);
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(TIMEOUT)
            // The callers decide on another try, so no request needs to be copied for one.
            .retry(reqwest::retry::never().max_retries_per_request(0))
            .user_agent(serenity::constants::USER_AGENT)
            .default_headers(HeaderMap::from_iter([(AUTHORIZATION, authorization)]))
            .build()?;
        Ok(Self { client, origin: origin.clone(), limits: RateLimits::new(sharding), uptime })
    }

    pub fn request(&self, method: Method, path: std::fmt::Arguments) -> RequestBuilder {
        let mut url = self.origin.clone();
        url.set_path(&format!("/api/v10/{path}"));
        self.client.request(method, url)
    }

    /// Sends a request, unless its bucket is paused. It never sleeps out a pause, as only the caller knows whether
    /// the call is worth the wait. A success whose body is not JSON gives `null`.
    pub async fn send(&self, name: &'static str, resource: Resource, request: RequestBuilder) -> Called<Value> {
        let request = request.build()?;
        let bucket = &Bucket::Of(request.method().clone(), resource);
        if bucket.counts_globally() && self.limits.pause_left(bucket).is_none() {
            self.limits.pace().await;
        }
        if let Some(left) = self.limits.pause_left(bucket) {
            return Err(CallError::RateLimited(left));
        }
        let asked = self.uptime.now();
        let result = self.exchange(bucket, request).await;
        // Of the failures in one outage, only the first is logged.
        let is_news = if result.as_ref().is_err_and(CallError::is_passing) {
            self.uptime.failed(Part::Api, asked, self.uptime.now())
        } else {
            self.uptime.worked(Part::Api, asked, self.uptime.now());
            true
        };
        if let Err(error) = &result {
            metrics::counter!("nim_discord_errors_total", "call" => name).increment(1);
            if is_news {
                tracing::warn!(call = name, %error, "a call to Discord failed");
            }
        }
        result
    }

    async fn exchange(&self, bucket: &Bucket, request: Request) -> Called<Value> {
        let mut response = self.client.execute(request).await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        if let Some(date) = headers.get(DATE).and_then(|date| httpdate::parse_http_date(date.to_str().ok()?).ok()) {
            self.uptime.hear_time(date.into(), Witness::DateHeader);
        }
        let body: Value = serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            return Err(CallError::RateLimited(self.limits.refused(bucket, &headers, &body)));
        }
        self.limits.answered(bucket, &headers);
        if status.is_success() {
            return Ok(body);
        }
        let message = loggable(body["message"].as_str().or(status.canonical_reason()).unwrap_or_default());
        let code = body["code"].as_u64();
        // Discord's own refusals have a code. Cloudflare's are pages of HTML, or have a code of their own.
        if status == StatusCode::FORBIDDEN && code.is_none_or(|code| code == BLOCKED_BY_CLOUDFLARE) {
            self.limits.blocked();
            return Err(CallError::Blocked(message));
        }
        Err(CallError::Refused { status: status.as_u16(), code: code.unwrap_or(0), message })
    }
}
