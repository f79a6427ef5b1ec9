/**
 * A link holds the host's public key, which no relay ever sees. A guest agrees fresh keys with it
 * for each meeting, and all that sets up the connection is sealed with those, the fingerprints of
 * its certificates included. So only the host can be at the other end, whoever else has the link.
 */

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const LABEL = "volcano-games/1";
const ALIAS_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const NONCE_BYTES = 12;

/** @typedef {{publicKey: string, privateKey: JsonWebKey}} KeyPair */
/** @typedef {{seal: (value: unknown) => Promise<string>, unseal: (text: string) => Promise<unknown>}} Seals */

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {ArrayBuffer | Uint8Array} bytes */
const toText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

/** @param {string} text */
const toBytes = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));

/** @param {string} purpose @param {string} hostKey */
const digest = (purpose, hostKey) =>
  crypto.subtle.digest("SHA-256", utf8(`${LABEL} ${purpose} ${hostKey}`));

export const newSecret = () => toText(crypto.getRandomValues(new Uint8Array(16)));

/** @param {unknown} value @returns {value is string} */
export const isSecret = (value) => typeof value === "string" && /^[\w-]{22}$/.test(value);

/** @returns {Promise<KeyPair>} */
export async function newKeyPair() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return {
    publicKey: toText(await crypto.subtle.exportKey("raw", pair.publicKey)),
    privateKey: await crypto.subtle.exportKey("jwk", pair.privateKey),
  };
}

/** What guests know a table by. A host cannot choose it, so it cannot reach what they keep for
 * another table. @param {string} hostKey */
export async function aliasOf(hostKey) {
  const bytes = new Uint8Array(await digest("alias", hostKey), 0, 12);
  return Array.from(bytes, (byte) => ALIAS_LETTERS[byte % 32]).join("");
}

/** Where letters for each side are left at a relay. @param {string} hostKey */
export const topicsOf = async (hostKey) => ({
  host: toText(await digest("host", hostKey)),
  guests: toText(await digest("guests", hostKey)),
});

/** Null if it is cut short, or is another table's. @param {string} fragment @param {string} alias */
export async function keysIn(fragment, alias) {
  const [, hostKey, secret] = /^#([\w-]{87})([\w-]{22})/.exec(fragment) ?? [];
  return hostKey && (await aliasOf(hostKey)) === alias ? { hostKey, secret } : null;
}

/**
 * Each direction has its own key, so a letter cannot be passed off as its own answer.
 * @param {"host" | "guest"} side
 * @param {KeyPair} own
 * @param {string} otherKey
 * @returns {Promise<Seals>} `unseal` gives null for what the other side did not seal.
 */
export async function sealsFor(side, own, otherKey) {
  const { subtle } = crypto;
  const [mine, theirs] = await Promise.all([
    subtle.importKey("jwk", own.privateKey, CURVE, false, ["deriveBits"]),
    subtle.importKey("raw", toBytes(otherKey), CURVE, false, []),
  ]);
  const shared = await subtle.deriveBits({ name: "ECDH", public: theirs }, mine, 256);
  const root = await subtle.importKey("raw", shared, "HKDF", false, ["deriveKey"]);
  const salt = utf8(side === "host" ? own.publicKey + otherKey : otherKey + own.publicKey);
  /** @param {string} from */
  function keyOf(from) {
    const derivation = { name: "HKDF", hash: "SHA-256", salt, info: utf8(`${LABEL} ${from}`) };
    const cipher = { name: "AES-GCM", length: 256 };
    return subtle.deriveKey(derivation, root, cipher, false, ["encrypt", "decrypt"]);
  }
  const [out, back] = await Promise.all([keyOf(side), keyOf(side === "host" ? "guest" : "host")]);
  return {
    async seal(value) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const plain = utf8(JSON.stringify(value));
      return toText(iv) + toText(await subtle.encrypt({ name: "AES-GCM", iv }, out, plain));
    },
    async unseal(text) {
      try {
        const bytes = toBytes(text);
        const [iv, sealed] = [bytes.subarray(0, NONCE_BYTES), bytes.subarray(NONCE_BYTES)];
        const plain = await subtle.decrypt({ name: "AES-GCM", iv }, back, sealed);
        return JSON.parse(new TextDecoder().decode(plain));
      } catch {
        return null;
      }
    },
  };
}
