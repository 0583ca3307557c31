/** What lies over the present screen. The screen stays as it is underneath, so nobody loses a seat. */
export const overlay = $state({
  open: null as
    'menu' | 'options' | 'help' | 'profile' | 'invitations' | 'friends' | 'share' | 'rules' | null,
});
