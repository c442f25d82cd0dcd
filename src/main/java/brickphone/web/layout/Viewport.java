package brickphone.web.layout;

/**
 * The room that the page has for the phone.
 *
 * @param area in device pixels
 * @param ratio device pixels to a CSS pixel
 * @param touch whether the main pointer is a finger
 */
public record Viewport(Box area, double ratio, boolean touch) {}
