//! How iroh is set up. It is given no way to look peers up, and no name server but the system's.

use std::net::SocketAddr;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, NetReportConfig};

use crate::Reach;

pub(crate) const PROTOCOL: &[u8] = b"tidewire/1";
/// For a connection that has dropped to come back.
const GRACE: Duration = Duration::from_secs(30);
/// A link that is back is not tried on that very instant.
const TIME_TO_NOTICE: Duration = Duration::from_secs(8);
/// Nor is a relay, which iroh calls again at ever longer intervals.
const TIME_TO_FIND_RELAY: Duration = Duration::from_secs(25);
const KEEP_ALIVE: Duration = Duration::from_secs(1);
pub(crate) const HANDSHAKE: Duration = Duration::from_secs(10);
/// What a peer may send before any of it is read.
const WINDOW_BYTES: u32 = 256 << 10;
const DATAGRAM_BUFFER_BYTES: usize = 8 << 10;

/// What a caller's stream begins with. After `WITH_SECRET` comes the secret.
pub(crate) const WITH_NOTHING: u8 = 0;
pub(crate) const WITH_SECRET: u8 = 1;
pub(crate) const AGAIN: u8 = 2;

/// How long a line may go unanswered.
pub(crate) fn patience(reach: &Reach) -> Duration {
    GRACE + if *reach == Reach::ThisNetwork { TIME_TO_NOTICE } else { TIME_TO_FIND_RELAY }
}

/// Only the first socket has to be had.
pub(crate) async fn bind(sockets: &[SocketAddr], reach: &Reach, is_host: bool) -> Result<Endpoint, String> {
    let quic = QuicTransportConfig::builder()
        .max_idle_timeout(patience(reach).try_into().ok())
        .keep_alive_interval(KEEP_ALIVE)
        .max_concurrent_bidi_streams(u32::from(is_host).into())
        .max_concurrent_uni_streams(0u32.into())
        .stream_receive_window(WINDOW_BYTES.into())
        .receive_window(WINDOW_BYTES.into())
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER_BYTES))
        .datagram_send_buffer_size(DATAGRAM_BUFFER_BYTES)
        .mtu_discovery_config(None);
    let mut report = NetReportConfig::default();
    report.captive_portal_check = false;
    let mut builder = Endpoint::builder(presets::Minimal)
        .alpns(is_host.then(|| PROTOCOL.to_vec()).into_iter().collect())
        .transport_config(quic.build())
        .relay_mode(reach.mode())
        .net_report_config(report)
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .clear_ip_transports();
    if matches!(reach, Reach::Internet(Some(_))) {
        // A relay of one's own may have a certificate of one's own.
        builder = builder.ca_tls_config(CaTlsConfig::system());
    }
    for (place, &socket) in sockets.iter().enumerate() {
        let options = BindOpts::default().set_is_required(place == 0).set_is_default_route(true);
        builder = builder.bind_addr_with_opts(socket, options).map_err(|it| it.to_string())?;
    }
    builder.bind().await.map_err(|it| format!("{it:#}"))
}
