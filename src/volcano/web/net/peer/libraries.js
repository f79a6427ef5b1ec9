/** npm's part in a meeting. The static edition's build bundles it, and no served page asks for it. */
export { createTopicStrategy } from "@trystero-p2p/core";
export { createEvent, subscribe } from "@trystero-p2p/nostr";
