//! Learns the key of whoever listens at an address, since iroh calls only keys.
//!
//! It begins a handshake and gives it up once the key has been shown. Nothing is trusted here: the real call proves
//! that the host holds the key, and the check words that it is the right host.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use iroh::EndpointId;
use noq::crypto::rustls::QuicClientConfig;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, Error, SignatureScheme};

use crate::setup::PROTOCOL;

const REFUSAL: Error = Error::InvalidCertificate(CertificateError::UnknownIssuer);

/// Refuses every server, and notes its key.
#[derive(Debug, Default)]
struct Witness(OnceLock<EndpointId>);

impl ServerCertVerifier for Witness {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        // An Ed25519 key is the end of its SubjectPublicKeyInfo (RFC 8410).
        if let Some(Ok(key)) = shown.last_chunk().map(EndpointId::from_bytes) {
            self.0.get_or_init(|| key);
        }
        Err(REFUSAL)
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(REFUSAL)
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(REFUSAL)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

/// Asks from `socket`, and waits for as long as it is let.
pub(crate) async fn key_at(address: SocketAddr, socket: SocketAddr) -> Result<EndpointId, String> {
    let witness = Arc::new(Witness::default());
    let ask = async {
        let mut tls = rustls::ClientConfig::builder_with_provider(iroh::tls::default_provider())
            .with_protocol_versions(&[&rustls::version::TLS13])?
            .dangerous()
            .with_custom_certificate_verifier(witness.clone())
            .with_client_cert_resolver(Arc::new(NoKey));
        tls.alpn_protocols = vec![PROTOCOL.into()];
        let config = noq::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls)?));
        noq::Endpoint::client(socket)?.connect_with(config, address, "tidewire.invalid")?.await?;
        Ok::<_, Box<dyn std::error::Error>>(())
    };
    let failure = ask.await.err().map_or(String::new(), |it| it.to_string());
    witness.0.get().copied().ok_or(failure)
}

/// iroh answers only a caller that would show a bare key too.
#[derive(Debug)]
struct NoKey;

impl rustls::client::ResolvesClientCert for NoKey {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<rustls::sign::CertifiedKey>> {
        None
    }

    fn only_raw_public_keys(&self) -> bool {
        true
    }

    fn has_certs(&self) -> bool {
        true
    }
}
