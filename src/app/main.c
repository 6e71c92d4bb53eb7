/* Chooses the subcommand. */

int main(void)
{
    return 2;
}
