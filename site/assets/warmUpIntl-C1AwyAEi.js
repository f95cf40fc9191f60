//# allFunctionsCalledOnLoad
new Intl.NumberFormat(self.name).format(0),new Intl.PluralRules(self.name).select(0),new Intl.DateTimeFormat(self.name,{dateStyle:`medium`}).format(0),self.close();