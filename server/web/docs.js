// Starts Swagger UI. If the CDN did not deliver it, the page keeps its link to the spec.
const { SwaggerUIBundle } = /** @type {{ SwaggerUIBundle?: (options: object) => void }} */ (window);

SwaggerUIBundle?.({
  // Absolute, because the spec's server is "." and is resolved against this.
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#explorer",
  validatorUrl: null,
  // It makes an element of each token, which freezes the tab on a few thousand moves.
  syntaxHighlight: false,
});
