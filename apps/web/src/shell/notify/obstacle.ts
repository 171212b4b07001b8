/** Why this browser cannot be notified as things stand. */
export type Obstacle = 'plain-http' | 'home-screen' | 'unsupported' | 'blocked';

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isAppleHandheld(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

export function findObstacle(): Obstacle | undefined {
  if (!isSecureContext) return 'plain-http';
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)
    return Notification.permission === 'denied' ? 'blocked' : undefined;
  return isAppleHandheld() && !matchMedia('(display-mode: standalone)').matches ? 'home-screen' : 'unsupported';
}

export function isPermitted(): boolean {
  return !findObstacle() && Notification.permission === 'granted';
}
