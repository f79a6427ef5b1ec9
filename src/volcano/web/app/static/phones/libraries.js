/** npm's part in an invitation. The build bundles it. */
export { encode as encodeQr } from "uqr";
