export { LinkSignIn } from './LinkSignIn.tsx';
export { SignIn } from './SignIn.tsx';
