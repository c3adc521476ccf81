/** Holds the text for sharing a deal from a table. A device loads it only when needed. */
export const shareWords = {
  viewer: "Viewer",
  share: "Share",
  shareBoard: (title: string) => `Share ${title}`,
  wholeViewer: "Open the viewer in a new tab",
  othersToPlay: "Others may have yet to play this board. Send it only to those who have.",
  withheld: "This deal cannot be shared until the director releases it.",
  qrCode: "A QR code of the link",
  scan: "Point your own phone’s camera at the code, and keep the link. It opens where there is internet.",
  noQrCode: "The code could not be drawn. Check the Wi-Fi, or choose another link.",
};
